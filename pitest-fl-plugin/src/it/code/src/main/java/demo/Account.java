package demo;

import lombok.Builder;
import lombok.Data;

@Data
@Builder
final class Account {
  private final int income; // generated
  private final int spending; // generated

  int balance() {
    return getIncome() + getSpending(); // fault
  }
}
