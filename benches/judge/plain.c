/* The contest problem as a contestant would write it: the yardstick for `spoils judge`. */
#include <math.h>
#include <stdio.h>

int main(void) {
    int games;
    if (scanf("%d", &games) != 1) return 1;
    while (games--) {
        int count;
        long long piles[29], sum = 0;
        if (scanf("%d", &count) != 1) return 1;
        for (int i = 0; i < count; i++) {
            if (scanf("%lld", &piles[i]) != 1) return 1;
            sum ^= piles[i];
        }
        int loses = sum == 0;
        if (count == 2) {
            long long low = piles[0] < piles[1] ? piles[0] : piles[1];
            long long gap = piles[0] + piles[1] - 2 * low;
            loses = low == (long long)(gap * (1 + sqrt(5)) / 2);
        }
        puts(loses ? "Watson" : "Sherlock");
    }
    return 0;
}
