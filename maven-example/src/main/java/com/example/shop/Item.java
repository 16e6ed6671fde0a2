package com.example.shop;

/** One line of an order. */
public record Item(String name, int cents, boolean giftCard) {}
