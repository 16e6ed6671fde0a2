module core {
  provides java.util.function.IntUnaryOperator with
      core.Postage;
}
