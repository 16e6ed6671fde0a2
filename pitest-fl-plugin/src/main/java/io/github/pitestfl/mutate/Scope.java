package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import io.github.pitestfl.instrument.Classes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** The variables, fields and methods that code in one method could use. */
final class Scope {
  private static final int MOST_VARIABLES = 5;
  private static final Pattern WORD_BREAK = Pattern.compile("_|(?<=[a-z])(?=[A-Z0-9])");

  private final Classes classes;
  private final ClassNode owner;
  private final MethodNode method;
  private final Flow flow;
  private final Set<String> usedFields = new HashSet<>();
  private final Map<String, List<MethodNode>> callable = new HashMap<>();

  Scope(Classes classes, ClassNode owner, MethodNode method, Flow flow) {
    this.classes = classes;
    this.owner = owner;
    this.method = method;
    this.flow = flow;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof FieldInsnNode field) {
        usedFields.add(field.name);
      }
    }
  }

  boolean hasThis(int at) {
    return !is(method.access, ACC_STATIC) && at >= flow.firstAfterSuper();
  }

  List<Term> locals(int at) {
    return flow.locals(at).stream()
        .filter(local -> !local.name.equals("this") && !local.name.contains("$"))
        .map(Scope::term)
        .toList();
  }

  static Term term(LocalVariableNode local) {
    Type type = Type.getType(local.desc);
    return new Term(local.name, type, code -> code.load(local.index, type));
  }

  /** Those that the method uses come first. */
  List<FieldNode> instanceFields(int at) {
    return owner.fields.stream()
        .filter(field -> hasThis(at) && !is(field.access, ACC_STATIC | ACC_SYNTHETIC))
        .sorted(Comparator.comparing(field -> !usedFields.contains(field.name)))
        .toList();
  }

  Term term(FieldNode field, int at) {
    boolean hidden = flow.locals(at).stream().anyMatch(local -> local.name.equals(field.name));
    return new Term(
        hidden ? "this." + field.name : field.name,
        Type.getType(field.desc),
        code -> {
          code.load(0, Term.OBJECT);
          code.getfield(owner.name, field.name, field.desc);
        });
  }

  /** The nearest few locals and fields that fit a type. */
  List<Term> variables(int at, Type type) {
    return Stream.concat(locals(at).stream(), instanceFields(at).stream().map(f -> term(f, at)))
        .filter(variable -> fits(variable.type(), type))
        .limit(MOST_VARIABLES)
        .toList();
  }

  /** The lengths of the local strings and arrays. */
  List<Term> lengths(int at) {
    return locals(at).stream().flatMap(local -> length(local).stream()).limit(3).toList();
  }

  Optional<Term> length(Term of) {
    if (of.type().getSort() == Type.ARRAY) {
      return Optional.of(
          new Term(of.text() + ".length", Type.INT_TYPE, of.push().andThen(Code::arraylength)));
    }
    return Stream.of(
            "java/lang/CharSequence.length", "java/util/Collection.size", "java/util/Map.size")
        .map(name -> name.split("\\."))
        .filter(name -> fits(of.type(), Type.getObjectType(name[0])))
        .findFirst()
        .map(
            name ->
                new Term(
                    of.text() + "." + name[1] + "()",
                    Type.INT_TYPE,
                    of.push().andThen(code -> code.invokeinterface(name[0], name[1], "()I"))));
  }

  boolean fits(Type value, Type place) {
    return value.equals(place)
        || (value.getSort() == Type.OBJECT
            && place.getSort() == Type.OBJECT
            && classes.isSubtype(value.getInternalName(), place.getInternalName()));
  }

  /** The methods of a class, inherited ones too, that this method may call; never itself. */
  List<MethodNode> methodsOf(String className) {
    return callable.computeIfAbsent(className, this::findMethods);
  }

  private List<MethodNode> findMethods(String className) {
    Map<String, MethodNode> methods = new LinkedHashMap<>();
    for (ClassNode type : classes.lineage(className)) {
      boolean inherited = !type.name.equals(className);
      for (MethodNode each :
          type.name.equals("java/lang/Object") ? List.<MethodNode>of() : type.methods) {
        boolean notInherited =
            each.name.startsWith("<")
                || (is(type.access, ACC_INTERFACE) && is(each.access, ACC_STATIC));
        if (isVisible(type, each.access) && !(inherited && notInherited)) {
          methods.putIfAbsent(each.name + each.desc, each);
        }
      }
    }
    if (classes.isSubtype(owner.name, className)) {
      methods.remove(method.name + method.desc);
    }
    methods.remove("<clinit>()V");
    return List.copyOf(methods.values());
  }

  boolean isVisible(ClassNode declaring, int access) {
    if (is(access, ACC_SYNTHETIC)) {
      return false;
    }
    return is(access, ACC_PRIVATE)
        ? declaring.name.equals(owner.name)
        : is(access, ACC_PUBLIC) || packageOf(declaring.name).equals(packageOf(owner.name));
  }

  /** Calls a method of a class, whose operands are on the stack. */
  Consumer<Code> call(String className, MethodNode target) {
    boolean ofInterface =
        classes.outline(className).filter(type -> is(type.access, ACC_INTERFACE)).isPresent();
    int opcode;
    if (is(target.access, ACC_STATIC)) {
      opcode = INVOKESTATIC;
    } else if (target.name.equals("<init>") || is(target.access, ACC_PRIVATE)) {
      opcode = INVOKESPECIAL;
    } else {
      opcode = ofInterface ? INVOKEINTERFACE : INVOKEVIRTUAL;
    }
    return code -> code.visitMethodInsn(opcode, className, target.name, target.desc, ofInterface);
  }

  /** Orders names by how easily one is taken for the given one. */
  static <T> Comparator<T> likeness(String name, Function<T, String> nameOf) {
    Set<String> words = words(name);
    return Comparator.<T>comparingLong(
            other -> -words(nameOf.apply(other)).stream().filter(words::contains).count())
        .thenComparingInt(other -> Math.abs(nameOf.apply(other).length() - name.length()))
        .thenComparing(nameOf);
  }

  static Set<String> words(String name) {
    return WORD_BREAK
        .splitAsStream(name)
        .map(word -> word.toLowerCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }

  static boolean is(int access, int anyOf) {
    return (access & anyOf) != 0;
  }

  private static String packageOf(String className) {
    return className.substring(0, className.lastIndexOf('/') + 1);
  }
}
