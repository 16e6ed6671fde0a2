package io.github.pitestfl.config;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import io.github.pitestfl.instrument.Hook;
import io.github.pitestfl.probe.ConfigFiles;
import io.github.pitestfl.probe.LibraryReads;
import io.github.pitestfl.probe.PropertyReads;
import io.github.pitestfl.probe.SpringContexts;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The places in the JDK and in libraries at which a worker learns of files and keys. */
final class ReadHooks implements Hook {
  private static final String STRING = "Ljava/lang/String;";
  private static final String PROPERTIES = "java/util/Properties";
  private static final String BUNDLE = "java/util/PropertyResourceBundle";
  private static final String SPRING = "org/springframework/";
  private static final String COMMONS = "org/apache/commons/configuration2/";

  private final List<Place> places = new ArrayList<>();

  /**
   * @param method its name and the start of its descriptor
   */
  private record Place(String owner, String method, Consumer<MethodNode> edit) {}

  /**
   * @param watchList a file that lists the configuration files; null if there are none
   */
  ReadHooks(@Nullable Path watchList) {
    springContexts();
    if (watchList != null) {
      jdk(watchList);
      springProperties();
      commonsConfiguration();
    }
  }

  private void jdk(Path watchList) {
    on("java/io/FileInputStream", "open(" + STRING, redirect(watchList, "openingName", 1));
    on("java/nio/file/Files", "newInputStream(", redirect(watchList, "openingPath", 0));
    on(
        "java/nio/file/Files",
        "newByteChannel(Ljava/nio/file/Path;Ljava/util/Set;",
        redirect(watchList, "openingChannel", 0, 1));
    on(
        "java/nio/channels/FileChannel",
        "open(Ljava/nio/file/Path;Ljava/util/Set;",
        redirect(watchList, "openingChannel", 0, 1));

    for (String load : List.of("load(", "loadFromXML(")) {
      on(PROPERTIES, load, atEntry(PropertyReads.class, "loading", 0));
      on(PROPERTIES, load, atExit(PropertyReads.class, "loaded", 0));
    }
    for (String get : List.of("getProperty(" + STRING + ")", "get(")) {
      on(PROPERTIES, get, atExit(PropertyReads.class, "read", 0, 1));
    }
    on(PROPERTIES, "getOrDefault(", atEntry(PropertyReads.class, "asked", 0, 1));
    for (String all : List.of("entrySet(", "forEach(", "values(")) {
      on(PROPERTIES, all, atEntry(PropertyReads.class, "iterated", 0));
    }
    on(PROPERTIES, "putAll(", atExit(PropertyReads.class, "copied", 0, 1));
    on(BUNDLE, "<init>(", atExit(PropertyReads.class, "bundleCreated", 0));
    on(BUNDLE, "handleGetObject(", atExit(PropertyReads.class, "readFromBundle", 0, 1));
  }

  private void commonsConfiguration() {
    on(
        COMMONS + "io/FileHandler",
        "loadFromReader(",
        atEntry(LibraryReads.class, "commonsLoading", 0));
    on(
        COMMONS + "io/FileHandler",
        "loadFromStreamDirectly(",
        atEntry(LibraryReads.class, "commonsLoading", 0));
    on(
        COMMONS + "AbstractConfiguration",
        "getProperty(" + STRING,
        atExit(LibraryReads.class, "commonsRead", 0, 1));
  }

  private void springProperties() {
    String source = SPRING + "boot/env/OriginTrackedMapPropertySource";
    on(
        source,
        "<init>(" + STRING + "Ljava/util/Map;",
        atExit(LibraryReads.class, "springLoaded", 0, 2));
    on(source, "getProperty(", atExit(LibraryReads.class, "springRead", 0, 1));
    Consumer<MethodNode> asked = atExit(LibraryReads.class, "springAsked", 1);
    String resolve = "getProperty(" + STRING + "Ljava/lang/Class;Z)";
    on(SPRING + "core/env/PropertySourcesPropertyResolver", resolve, asked);
    on(
        SPRING + "boot/context/properties/source/ConfigurationPropertySourcesPropertyResolver",
        resolve,
        asked);
    on(SPRING + "boot/context/properties/bind/Binder", "findProperty(", asked);
    on(
        SPRING + "context/support/ResourceBundleMessageSource",
        "getMessageFormat(",
        atEntry(LibraryReads.class, "springFormats", 1, 2));
  }

  /** Needed for mutants of the code too: a fresh class loader must get fresh beans. */
  private void springContexts() {
    String finder = SPRING + "boot/test/context/AnnotatedClassFinder";
    on(finder, "findFromPackage(", atEntry(SpringContexts.class, "findingClass", 0));
    String contexts = SPRING + "test/context/cache/DefaultCacheAwareContextLoaderDelegate";
    on(contexts, "loadContext(", atEntry(SpringContexts.class, "wanted", 0, 1));
    on(contexts, "loadContext(", atExit(SpringContexts.class, "settled"));
    on(
        SPRING + "test/context/cache/DefaultContextCache",
        "logStatistics(",
        atEntry(SpringContexts.class, "settled"));
  }

  @Override
  public Set<String> classNames() {
    return places.stream().map(Place::owner).collect(Collectors.toSet());
  }

  @Override
  public void apply(ClassNode node) {
    for (Place place : places) {
      if (place.owner().equals(node.name)) {
        node.methods.stream()
            .filter(method -> (method.name + method.desc).startsWith(place.method()))
            .forEach(place.edit());
      }
    }
  }

  private void on(String owner, String method, Consumer<MethodNode> edit) {
    places.add(new Place(owner, method, edit));
  }

  /** Replaces the path in the first of the variables with the probe's answer. */
  private static Consumer<MethodNode> redirect(Path watchList, String probe, int... variables) {
    return method -> {
      InsnList code = load(variables);
      code.add(new LdcInsnNode(watchList.toString()));
      code.add(call(find(ConfigFiles.class, probe)));
      code.add(new VarInsnNode(ASTORE, variables[0]));
      method.instructions.insert(code);
    };
  }

  private static Consumer<MethodNode> atEntry(Class<?> owner, String probe, int... variables) {
    return method -> {
      InsnList code = load(variables);
      code.add(call(find(owner, probe)));
      method.instructions.insert(code);
    };
  }

  /** A probe with one more parameter than there are variables gets the result first. */
  private static Consumer<MethodNode> atExit(Class<?> owner, String probe, int... variables) {
    return method -> {
      Method target = find(owner, probe);
      for (AbstractInsnNode exit : method.instructions.toArray()) {
        if (exit.getOpcode() == ARETURN || exit.getOpcode() == RETURN) {
          InsnList code = load(variables);
          if (target.getParameterCount() > variables.length) {
            code.insert(new InsnNode(DUP));
          }
          code.add(call(target));
          method.instructions.insertBefore(exit, code);
        }
      }
    };
  }

  private static InsnList load(int... variables) {
    InsnList code = new InsnList();
    Arrays.stream(variables).forEach(variable -> code.add(new VarInsnNode(ALOAD, variable)));
    return code;
  }

  private static Method find(Class<?> owner, String name) {
    return Arrays.stream(owner.getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static MethodInsnNode call(Method target) {
    return new MethodInsnNode(
        INVOKESTATIC,
        Type.getInternalName(target.getDeclaringClass()),
        target.getName(),
        Type.getMethodDescriptor(target));
  }
}
