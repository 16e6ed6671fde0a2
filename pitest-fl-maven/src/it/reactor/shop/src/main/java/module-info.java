module shop {
  requires core;

  exports shop;

  uses java.util.function.IntUnaryOperator;
}
