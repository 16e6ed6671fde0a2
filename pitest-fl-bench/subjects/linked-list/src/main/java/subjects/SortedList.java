package subjects;

import java.util.StringJoiner;

/** Exercises on a singly linked list of ascending numbers. The empty list is null. */
public final class SortedList {
  private final int value;
  private SortedList next;

  private SortedList(int value, SortedList next) {
    this.value = value;
    this.next = next;
  }

  public static SortedList insert(SortedList head, int value) {
    SortedList previous = null;
    SortedList current = head;
    while (current != null && current.value < value) {
      previous = current;
      current = current.next;
    }
    SortedList added = new SortedList(value, current);
    if (previous == null) {
      return added;
    }
    previous.next = added;
    return head;
  }

  /** Unlinks every node that holds the value. */
  public static SortedList remove(SortedList head, int value) {
    SortedList anchor = new SortedList(0, head);
    SortedList previous = anchor;
    SortedList current = head;
    while (current != null && current.value <= value) {
      if (current.value == value) {
        previous.next = current.next;
      } else {
        previous = current;
      }
      current = current.next;
    }
    return anchor.next;
  }

  /** Links the nodes of both lists into one. */
  public static SortedList merge(SortedList left, SortedList right) {
    SortedList anchor = new SortedList(0, null);
    SortedList tail = anchor;
    while (left != null && right != null) {
      if (left.value <= right.value) {
        tail.next = left;
        left = left.next;
      } else {
        tail.next = right;
        right = right.next;
      }
      tail = tail.next;
    }
    tail.next = left == null ? right : left;
    return anchor.next;
  }

  public static String show(SortedList head) {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (SortedList node = head; node != null; node = node.next) {
      text.add(Integer.toString(node.value));
    }
    return text.toString();
  }
}
