<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">
<properties>
  <entry key="basket.min">1</entry>
  <!-- fault: LayersTest#acceptsAFullBasket -> 100 -->
  <entry key="basket.max">99</entry>
</properties>
