import java.util.List;

public class Effects {
  private final List<String> seen = new java.util.ArrayList<>();
  private String last;

  public void run(int a, int b, String s) {
    seen.add(s); // throws
    keep(seen);
  }

  private void keep(List<String> items) {
    items.add(new String(last == null ? "none" : last));
  }
}
