package io.github.pitestfl.worker;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** Loads the classes of some class path entries again, and so gives them new static state. */
final class FreshLoader extends URLClassLoader {
  /** The worker must share the first with the tests; the others attach agents, once for a JVM. */
  private static final List<String> SHARED =
      List.of(
          "org.junit.",
          "junit.",
          "org.opentest4j.",
          "org.apiguardian.",
          "org.hamcrest.",
          "org.testng.",
          "org.mockito.",
          "net.bytebuddy.",
          "org.objenesis.",
          "java.");

  static {
    registerAsParallelCapable();
  }

  FreshLoader(List<String> entries) throws MalformedURLException {
    super(new URL[0], ClassLoader.getSystemClassLoader());
    for (String entry : entries) {
      addURL(new File(entry).toURI().toURL());
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> known = findLoadedClass(name);
      if (known != null) {
        return known;
      }
      boolean own = !isShared(name) && findResource(name.replace('.', '/') + ".class") != null;
      return own ? findClass(name) : super.loadClass(name, resolve);
    }
  }

  /** The parent has the same entries, and no resource may be found twice. */
  @Override
  public Enumeration<URL> findResources(String name) {
    return Collections.emptyEnumeration();
  }

  private static boolean isShared(String name) {
    for (String prefix : SHARED) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
