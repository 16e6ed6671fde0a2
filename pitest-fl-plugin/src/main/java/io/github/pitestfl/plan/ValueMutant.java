package io.github.pitestfl.plan;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.protocol.Define;
import java.util.Map;

/**
 * An experiment that changes no code: a configuration value, which the worker's hooks take from an
 * overlay.
 *
 * @param depth what must be loaded again for it to take effect
 */
public record ValueMutant(Edit edit, Map<String, String> overlay, Define.Reload depth) {}
