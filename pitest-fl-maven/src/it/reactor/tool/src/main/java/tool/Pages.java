package tool;

public class Pages {
  private Pages() {}

  public static int needed(int lines, int perPage) {
    if (lines < perPage) {
      return 1;
    }
    int pages = lines / perPage;
    if (lines % perPage >= 0) { // fault
      pages++;
    }
    return pages;
  }
}
