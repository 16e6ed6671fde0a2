package io.github.pitestfl.worker;

import static java.util.Objects.requireNonNull;

import io.github.pitestfl.probe.Probe;
import io.github.pitestfl.protocol.ClassChannel;
import io.github.pitestfl.protocol.Define;
import io.github.pitestfl.protocol.Setup;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Decides which class loader the tests run in, and which bytes its classes get. */
final class Loaders implements ClassFileTransformer {
  private final Instrumentation instrumentation;
  private final ClassChannel channel;
  private final Setup setup;
  private final Map<String, byte[]> instrumented = new ConcurrentHashMap<>();
  private final Map<String, byte[]> originals = new ConcurrentHashMap<>();
  private final Set<String> loaded = ConcurrentHashMap.newKeySet();
  private final JvmDefaults defaults = new JvmDefaults();
  private volatile Map<String, byte[]> replaced = Map.of();
  private volatile ClassLoader current = ClassLoader.getSystemClassLoader();

  Loaders(Instrumentation instrumentation, ClassChannel channel, Setup setup)
      throws UnmodifiableClassException {
    this.instrumentation = instrumentation;
    this.channel = channel;
    this.setup = setup;
    // The JVM shows a transformer no class that the transformer itself causes to load.
    List<Class<?>> jdk = new ArrayList<>();
    for (String name : setup.hookedClasses) {
      find(name, ClassLoader.getPlatformClassLoader()).ifPresent(jdk::add);
    }
    instrumentation.addTransformer(new Hooks(), true);
    instrumentation.retransformClasses(jdk.toArray(new Class<?>[0]));
    instrumentation.addTransformer(this, false);
  }

  ClassLoader current() {
    return current;
  }

  void define(Define command)
      throws IOException, ReflectiveOperationException, UnmodifiableClassException {
    Map<String, byte[]> before = replaced;
    replaced = command.classes;
    Probe.useOverlay(command.overlay);
    if (command.reload != null) {
      reload(command.reload);
    }
    List<ClassDefinition> changed = new ArrayList<>();
    for (String name : List.copyOf(loaded)) {
      if (!Arrays.equals(before.get(name), replaced.get(name))) {
        Optional<Class<?>> type = find(name, current);
        if (type.isPresent()) {
          changed.add(new ClassDefinition(type.get(), requireNonNull(originals.get(name))));
        }
      }
    }
    instrumentation.redefineClasses(changed.toArray(new ClassDefinition[0]));
    for (String name : replaced.keySet()) {
      // Links the class, so that one that does not verify is not taken for a failing test.
      Object unused =
          Class.forName(name.replace('/', '.'), false, current).getDeclaredConstructors();
    }
  }

  private void reload(Define.Reload reload) throws IOException {
    if (current instanceof FreshLoader) {
      ((FreshLoader) current).close();
    }
    loaded.clear();
    current =
        new FreshLoader(
            reload == Define.Reload.PROJECT
                ? setup.projectRoots
                : List.of(defaults.classPath().split(File.pathSeparator)));
    Thread.currentThread().setContextClassLoader(current);
    defaults.restore();
  }

  private static Optional<Class<?>> find(String name, ClassLoader loader) {
    try {
      return Optional.of(Class.forName(name.replace('/', '.'), false, loader));
    } catch (ClassNotFoundException | NoClassDefFoundError absent) {
      return Optional.empty();
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] classFile) {
    if (name == null || !setup.projectClasses.contains(name)) {
      return null;
    }
    if (loader == current && redefined == null) {
      originals.put(name, classFile);
      loaded.add(name);
    }
    byte[] bytes = replaced.get(name);
    return bytes != null ? bytes : fetch(name, new byte[0]);
  }

  private byte @Nullable [] fetch(String name, byte[] classFile) {
    byte[] bytes = instrumented.get(name);
    if (bytes == null) {
      try {
        bytes = channel.ask(name, classFile);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      instrumented.put(name, bytes);
    }
    return bytes.length == 0 ? null : bytes;
  }

  /**
   * Apart from the project's transformer, since only this one may retransform: the other's work
   * must stand when Mockito retransforms a class.
   */
  private final class Hooks implements ClassFileTransformer {
    @Override
    public byte @Nullable [] transform(
        @Nullable ClassLoader loader,
        @Nullable String name,
        @Nullable Class<?> redefined,
        @Nullable ProtectionDomain domain,
        byte[] classFile) {
      return name != null && setup.hookedClasses.contains(name) ? fetch(name, classFile) : null;
    }
  }
}
