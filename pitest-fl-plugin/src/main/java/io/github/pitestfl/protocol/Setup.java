package io.github.pitestfl.protocol;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The first message to a worker. Class names are internal ones. */
public final class Setup implements Serializable {
  private static final long serialVersionUID = 1;

  /** The classes of the project and its tests. */
  public final Set<String> projectClasses = new HashSet<>();

  /** The classes of the JDK and of libraries that get hooks. */
  public final Set<String> hookedClasses = new HashSet<>();

  /** The class path entries that hold the project's classes. */
  public final List<String> projectRoots = new ArrayList<>();

  public final List<String> buildDirectories = new ArrayList<>();
  public final Map<String, String> systemProperties = new LinkedHashMap<>();

  /** The whole suite, by binary name and in order. */
  public final Set<String> testClasses = new LinkedHashSet<>();

  /** Each as {@code Class#method}. */
  public final Set<String> skippedMethods = new HashSet<>();

  public final List<String> suiteFiles = new ArrayList<>();
  public final List<String> includedGroups = new ArrayList<>();
  public final List<String> excludedGroups = new ArrayList<>();
}
