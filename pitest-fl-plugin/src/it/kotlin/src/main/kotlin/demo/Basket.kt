package demo

class Basket {
    fun toPay(prices: List<Int>, voucher: Int): Int {
        val total = prices.filter { it > 0 }.sumOf { it }
        return discounted(total) { voucher }
    }
}
