import { countOrderFive, type OrderFiveCount } from "../src/puzzles/magic/engine/count/orderFive";
import { cpuSeconds, dataLines, peakMegabytes, report } from "./support/measure";

const PUBLISHED_TOTAL = 275_305_224;
const PROTOTYPE_SECONDS = 142;
const MOST_MEGABYTES = 256;

let count: OrderFiveCount = { total: 0, byCentre: [] };
const seconds = cpuSeconds(() => (count = countOrderFive()));

const published = dataLines("magic/order5-by-centre.txt").map((line) => line.split(" ").map(Number));
const equal = published.filter(([centre, squares]) => count.byCentre[centre - 1] === squares).length;
report("centres equal to order5-by-centre.txt", `${equal} of ${published.length}`, {
  text: "all",
  met: equal === published.length,
});
report("squares of order 5", count.total.toLocaleString("en"), {
  text: PUBLISHED_TOTAL.toLocaleString("en"),
  met: count.total === PUBLISHED_TOTAL,
});
report("time on one core", `${seconds.toFixed(1)} s`, {
  text: `at most ${PROTOTYPE_SECONDS} s`,
  met: seconds <= PROTOTYPE_SECONDS,
});
report("peak memory", `${peakMegabytes().toFixed(0)} MB`, {
  text: `at most ${MOST_MEGABYTES} MB`,
  met: peakMegabytes() <= MOST_MEGABYTES,
});
