package demo;

import java.io.Serializable;

/** It has no serialVersionUID, so any new member would change its identity. */
final class Ticket implements Serializable {
  private final int seats;

  Ticket(int seats) {
    this.seats = seats;
  }

  int price(int each) {
    return seats + each; // fault
  }
}
