package io.github.pitestfl.maven;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.localize.UsageException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of another plugin, as Maven would hand them to it: what the pom says, or else the
 * parameter's property.
 */
public final class Settings {
  private final List<Xpp3Dom> layers;
  private final ExpressionEvaluator evaluator;
  private final Set<String> hidden;

  /**
   * @param layers the first that has a parameter decides
   */
  Settings(List<Xpp3Dom> layers, ExpressionEvaluator evaluator, Set<String> hidden) {
    this.layers = layers;
    this.evaluator = evaluator;
    this.hidden = hidden;
  }

  /** The same, as though neither the pom nor a property gave this parameter. */
  public Settings without(String name) {
    Set<String> more = new HashSet<>(hidden);
    more.add(name);
    return new Settings(layers, evaluator, more);
  }

  /** The same, as though the pom gave no parameter. */
  public Settings withoutPom() {
    return new Settings(List.of(), evaluator, hidden);
  }

  public Optional<String> text(String name) {
    return element(name).flatMap(element -> evaluate(element.getValue()));
  }

  public Optional<String> text(String name, String property) {
    boolean inPom = element(name).filter(element -> element.getValue() != null).isPresent();
    return inPom || hidden.contains(name) ? text(name) : property(property);
  }

  public boolean flag(String name, String property, boolean otherwise) {
    return text(name, property).map(Boolean::parseBoolean).orElse(otherwise);
  }

  /** From child elements, or from text with commas. */
  public List<String> list(String name, String property) {
    List<String> items =
        children(name).flatMap(child -> evaluate(child.getValue()).stream()).toList();
    return items.isEmpty() ? split(text(name, property)) : items;
  }

  /** From child elements, or from {@code property} elements with a name and a value. */
  public Map<String, String> map(String name) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (Xpp3Dom child : children(name).toList()) {
      Settings pair = nested(child);
      entries.put(
          pair.text("name").orElse(child.getName()),
          pair.text("value").or(() -> evaluate(child.getValue())).orElse(""));
    }
    return entries;
  }

  List<Settings> groups(String name) {
    return children(name).map(this::nested).toList();
  }

  Optional<String> property(String name) {
    return evaluate("${" + name + "}");
  }

  static List<String> split(Optional<String> text) {
    return text.stream()
        .flatMap(all -> Stream.of(all.split(",")))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  private Settings nested(Xpp3Dom element) {
    return new Settings(List.of(element), evaluator, Set.of());
  }

  private Stream<Xpp3Dom> children(String name) {
    return element(name).stream().flatMap(element -> Stream.of(element.getChildren()));
  }

  private Optional<Xpp3Dom> element(String name) {
    return layers.stream()
        .filter(layer -> !hidden.contains(name))
        .map(layer -> layer.getChild(name))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Earlier goals may have set properties that were unknown when the pom was read. */
  private Optional<String> evaluate(@Nullable String expression) {
    try {
      return Optional.ofNullable(evaluator.evaluate(requireNonNullElse(expression, "")))
          .map(String::valueOf)
          .filter(value -> !value.isBlank());
    } catch (ExpressionEvaluationException e) {
      throw new UsageException("Maven cannot evaluate " + expression + ": " + e.getMessage());
    }
  }
}
