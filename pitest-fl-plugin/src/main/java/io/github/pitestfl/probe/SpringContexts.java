package io.github.pitestfl.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Follows Spring's cache of test contexts. Spring itself stays loaded from one experiment to the
 * next, which is many times quicker, so what it holds of an earlier class loader is thrown away
 * here.
 */
public final class SpringContexts {
  /** A name for each context, by the test configuration under which Spring caches it. */
  private static final Map<Object, String> NAMES = new HashMap<>();

  private static @Nullable Object cache;
  private static @Nullable ClassLoader loaderOfContexts;
  private static @Nullable ClassLoader loaderOfFoundClasses;

  private SpringContexts() {}

  /** Called for each test, whether the context is cached, new or known to fail. */
  public static synchronized void wanted(Object delegate, Object configuration)
      throws ReflectiveOperationException {
    ClassLoader loader =
        ((Class<?>) configuration.getClass().getMethod("getTestClass").invoke(configuration))
            .getClassLoader();
    if (!loader.equals(loaderOfContexts)) {
      closeAll();
      loaderOfContexts = loader;
    }
    cache = delegate;
    String name = NAMES.computeIfAbsent(configuration, any -> "@" + UUID.randomUUID());
    KeyEvents.report(KeyEvents.USES, "", 0, name);
    KeyEvents.startingContext = name;
  }

  public static void settled() {
    KeyEvents.startingContext = null;
  }

  /** Spring Boot remembers the application's class by the name of its package. */
  public static synchronized void findingClass(Object finder) throws IllegalAccessException {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    if (!loader.equals(loaderOfFoundClasses)) {
      loaderOfFoundClasses = loader;
      for (Field field : finder.getClass().getDeclaredFields()) {
        if (field.getType() == Map.class && field.trySetAccessible()) {
          ((Map<?, ?>) field.get(finder)).clear();
        }
      }
    }
  }

  private static void closeAll() throws ReflectiveOperationException {
    Object delegate = cache;
    if (delegate == null) {
      return;
    }
    for (Method method : delegate.getClass().getMethods()) {
      if (method.getName().equals("closeContext")) {
        for (Object configuration : NAMES.keySet()) {
          method.invoke(delegate, configuration, null);
        }
      }
    }
    NAMES.clear();
    // This also forgets which contexts have failed to start.
    Field field = delegate.getClass().getDeclaredField("contextCache");
    field.setAccessible(true);
    field.getType().getMethod("reset").invoke(field.get(delegate));
  }
}
