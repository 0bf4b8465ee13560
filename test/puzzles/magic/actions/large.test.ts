import { createHash } from "node:crypto";
import { onBothProfiles } from "../../../support/office";
import { dataLines, testWithShared } from "../../../support/shared";
import { openMagic } from "./support";

onBothProfiles((profile) => {
  test("diagonals too long for SUM's 255 arguments are summed too", async () => {
    const { excel, set, insertAt } = await openMagic({ profile });
    await set({ liveSums: true, order: 256 });
    await insertAt("B2");
    excel.type("IW2", Number(excel.value("IW2")) + 1);
    await excel.settled();
    expect(excel.values("IX258:IX259").flat()).toEqual([8_388_736, 8_388_737]);
  });

  testWithShared("order 1,000 is written in bands with progress, and is Octave's", async () => {
    const { excel, activity, set, insertAt } = await openMagic({ profile });
    const fractions = new Set();
    activity.running.subscribe(() => fractions.add(activity.running.get()[0]?.fraction));
    await set({ order: 1000 });
    expect((await insertAt("A1")).code).toBe("inserted");
    const md5 = createHash("md5");
    for (const row of excel.values("A1:ALL1000")) md5.update(`${row},`);
    expect(dataLines("magic/octave-magic-md5.txt")).toContain(`1000 ${md5.digest("hex")}`);
    expect(Math.max(...excel.batches.map((batch) => batch.requestBytes))).toBeLessThan(1_500_000);
    expect(fractions.size).toBeGreaterThan(5);
  });

  test("a cancelled square says which rows were written", async () => {
    const { excel, activity, set, insertAt } = await openMagic({ profile });
    await set({ order: 500 });
    excel.afterBatch(
      (batch) => batch.writes && batch.requestBytes > 100_000,
      () => activity.running.get()[0].cancel(),
    );
    const { code, message } = await insertAt("A1");
    expect(code).toBe("cancelled");
    expect(message).toContain(`Written: ${excel.sheet().used}.`);
    expect(message).toMatch(/Not written, or only in part: A\d+:SF500\./);
  });
});
