package io.github.pitestfl.localize;

import io.github.pitestfl.runner.TestJvm;
import io.github.pitestfl.source.Sources;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * The project, as its build describes it.
 *
 * @param codeRoots the compiled classes in which a fault may lie
 * @param isRanked is given a binary class name and a method name
 */
public record Build(
    Sources sources,
    List<Path> codeRoots,
    List<Path> testRoots,
    TestJvm jvm,
    BiPredicate<String, String> isRanked) {}
