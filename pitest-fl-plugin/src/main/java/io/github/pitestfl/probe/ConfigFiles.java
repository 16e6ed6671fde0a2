package io.github.pitestfl.probe;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sees which configuration files are opened, and opens a mutant's edited copy in place of the
 * original. Working on whole files makes a mutant take effect whichever library parses them.
 */
public final class ConfigFiles {
  /** The most recently opened is last. */
  private static final Set<String> OPENED = new LinkedHashSet<>();

  private static final ThreadLocal<@Nullable String> JUST_OPENED = new ThreadLocal<>();
  private static volatile @Nullable Set<String> watched;

  private ConfigFiles() {}

  /**
   * @param list a file with the canonical path of one watched file on each line
   * @return the file to open
   */
  public static String openingName(String path, String list) {
    if (!(endsWith(path, ".properties") || endsWith(path, "ml"))) {
      return path;
    }
    String file = canonical(new File(path));
    if (!watched(list).contains(file)) {
      JUST_OPENED.remove();
      return path;
    }
    JUST_OPENED.set(file);
    synchronized (OPENED) {
      OPENED.remove(file);
      OPENED.add(file);
    }
    KeyEvents.report(
        KeyEvents.calledByOtherLibrary() ? KeyEvents.OPENED_BY_LIBRARY : KeyEvents.OPENED,
        file,
        0,
        "");
    return Probe.overlay().getOrDefault(file, path);
  }

  public static @Nullable Path openingPath(@Nullable Path path, String list) {
    if (path == null || !path.getFileSystem().equals(FileSystems.getDefault())) {
      return path;
    }
    String name = path.toString();
    String instead = openingName(name, list);
    return instead.equals(name) ? path : Path.of(instead);
  }

  public static @Nullable Path openingChannel(
      @Nullable Path path, @Nullable Set<?> options, String list) {
    boolean reads =
        options != null
            && !options.contains(StandardOpenOption.WRITE)
            && !options.contains(StandardOpenOption.APPEND);
    return reads ? openingPath(path, list) : path;
  }

  /** The watched file that this thread opened last, once. */
  static @Nullable String takeJustOpened() {
    String file = JUST_OPENED.get();
    JUST_OPENED.remove();
    return file;
  }

  static List<String> openedLatestFirst() {
    synchronized (OPENED) {
      List<String> files = new ArrayList<>(OPENED);
      Collections.reverse(files);
      return files;
    }
  }

  static String canonical(File file) {
    try {
      return file.getCanonicalPath();
    } catch (IOException e) {
      // Not a valid path: the caller's own attempt to open it reports that.
      return file.getPath();
    }
  }

  /** In any case, and without a pattern: every class file that is loaded passes here. */
  static boolean endsWith(String path, String end) {
    return path.regionMatches(true, path.length() - end.length(), end, 0, end.length());
  }

  /** Reads by a route that has no hook. */
  static byte[] bytes(String file) throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
      byte[] bytes = new byte[(int) in.length()];
      in.readFully(bytes);
      return bytes;
    }
  }

  private static Set<String> watched(String list) {
    Set<String> files = watched;
    if (files == null) {
      try {
        files =
            new LinkedHashSet<>(
                Arrays.asList(new String(bytes(list), StandardCharsets.UTF_8).split("\n")));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      watched = files;
    }
    return files;
  }
}
