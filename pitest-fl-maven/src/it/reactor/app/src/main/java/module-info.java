module app {
  requires shop;
}
