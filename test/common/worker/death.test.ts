import { onBothProfiles, openExcel } from "../../support/office";
import { threads } from "../../support/spawnWorker";

onBothProfiles((profile) => {
  test("a worker that dies in mid-job is reported, and one that dies idle is replaced", async () => {
    const excel = await openExcel({ profile });
    const counting = excel.load("puzzles/magic/actions/count").countMagicSquares();
    await excel.until(() => [...threads].some((thread) => thread.isBusy()));
    await [...threads][0].die();
    expect(await counting).toMatchObject({ tone: "error", message: expect.stringContaining("memory") });

    const { compute } = excel.load("common/worker/compute");
    const build = () => compute({ signal: new AbortController().signal }, "magic.build", { order: 3 });
    await build();
    await [...threads][0].die();
    expect((await build()).sum).toBe(15);
    threads.forEach((thread) => thread.terminate());
  });
});
