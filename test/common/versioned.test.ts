import * as v from "valibot";
import { decode, encode } from "../../src/common/versioned";

const format = {
  schema: v.object({ sides: v.array(v.number()), colour: v.string() }),
  upgrades: [
    (first: any) => ({ side: v.parse(v.number(), first.size) }),
    ({ side }: any) => ({ sides: [side, side] }),
  ],
  defaults: { colour: "red" },
};

test.each([
  '{"version":1,"size":4}',
  '{"version":2,"side":4}',
  '{"version":3,"sides":[4,4]}',
  encode(format, { sides: [4, 4], colour: "red" }),
])("%s is brought up to date, with defaults for what it lacks", (json) => {
  expect(decode(format, json)).toEqual({ status: "ok", value: { sides: [4, 4], colour: "red" } });
});

test.each([
  [undefined, "absent"],
  ['{"version":4}', "newer"],
  ['{"version":1,"size":"four"}', "damaged"],
  ['{"version":3,"sides":[4],"colour":7}', "damaged"],
  ['{"version":0}', "damaged"],
  ["null", "damaged"],
  ["{", "damaged"],
])("%s is %s", (json, status) => expect(decode(format, json)).toEqual({ status }));
