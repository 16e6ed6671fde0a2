package subjects;

/** Sorts in place, in ascending order, with a binary max-heap. */
public final class HeapSort {
  private HeapSort() {}

  public static void sort(int[] values) {
    int size = values.length;
    for (int root = size / 2 - 1; root >= 0; root--) {
      siftDown(values, root, size);
    }
    for (int last = size - 1; last > 0; last--) {
      swap(values, 0, last);
      siftDown(values, 0, last);
    }
  }

  /** Makes a heap of the tree at root, whose subtrees are heaps, within the first size values. */
  private static void siftDown(int[] values, int root, int size) {
    int parent = root;
    while (2 * parent + 1 < size) {
      int left = 2 * parent + 1;
      int right = left + 1;
      int largest = parent;
      if (values[left] > values[largest]) {
        largest = left;
      }
      if (right < size && values[right] > values[largest]) {
        largest = right;
      }
      if (largest == parent) {
        return;
      }
      swap(values, parent, largest);
      parent = largest;
    }
  }

  private static void swap(int[] values, int i, int j) {
    int kept = values[i];
    values[i] = values[j];
    values[j] = kept;
  }
}
