package demo

inline fun discounted(price: Int, discount: () -> Int): Int {
    return price + discount() // fault
}
