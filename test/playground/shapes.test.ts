import { openExcel } from "../support/office";
import { batch, loaded } from "./support";

test("lines and text boxes are added, copied with their sheet, saved and deleted", async () => {
  const excel = await openExcel();
  await batch(({ shapes }) => {
    shapes.addLine(10, 40, 30, 20).set({ name: "edge", lineFormat: { dashStyle: "Dash", color: "#333333" } });
    const label = shapes.addTextBox("17");
    label.set({ left: 5, top: 6, width: 12, height: 9, lineFormat: { visible: false } });
    label.fill.clear();
    label.textFrame.leftMargin = 0;
    label.textFrame.textRange.font.size = 7;
  });
  excel.copySheet();
  await excel.reopen();
  expect(excel.shapes()).toMatchObject([
    {
      name: "edge",
      left: 10,
      top: 20,
      width: 20,
      height: 20,
      rises: true,
      lineFormat: { dashStyle: "Dash" },
    },
    { text: "17", left: 5, fill: { foregroundColor: "" }, textFrame: { leftMargin: 0 }, font: { size: 7 } },
  ]);
  await batch(({ shapes }) => shapes.getItem("edge").delete());
  expect((await loaded(({ shapes }) => shapes, "items/name")).items).toMatchObject([{ name: "TextBox 2" }]);
  expect(excel.shapes("Sheet1")).toHaveLength(2);
});

test("a border can be diagonal, and takes the weight that its style has", async () => {
  const excel = await openExcel();
  await batch((sheet) => {
    const { borders } = sheet.getRange("B2").format;
    borders.getItem("DiagonalUp").style = "DashDot";
    borders.getItem("EdgeTop").set({ style: "Dot", weight: "Thick" });
  });
  expect(excel.formatOf("B2").borders).toMatchObject({
    diagonalUp: { style: "DashDot", weight: "Thin" },
    top: { style: "Dot", weight: "Thin" },
  });
});
