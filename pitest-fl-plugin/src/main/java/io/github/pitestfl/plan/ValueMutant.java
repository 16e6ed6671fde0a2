package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.Edit;
import java.util.Map;

/**
 * An experiment that changes no code: a configuration value, which the worker's hooks take from an
 * overlay.
 */
public record ValueMutant(int site, Edit edit, Map<String, String> overlay) {}
