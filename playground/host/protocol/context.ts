// What office.js asks about its host as it starts.
import { OLDEST_API } from "../switches";
import type { HostOptions, Theme } from "../types";

const LIGHT: Theme = {
  bodyBackgroundColor: "#ffffff",
  bodyForegroundColor: "#242424",
  controlBackgroundColor: "#ffffff",
  controlForegroundColor: "#242424",
};

// Desktop Excel gained this set in the same release as ExcelApi 1.20.
const FIRST_WITH_DESKTOP_SET = 20;

/** The last field adds 1 for the shared runtime and 2 for custom functions; `disableLogging` stops telemetry. */
export const hostInfo = ({ language = "en-US" }: HostOptions, isDialog = false): string =>
  `Excel$Win32$16.01$${language}$$${isDialog ? "isDialog$disableLogging$0" : "$disableLogging$3"}`;

export function officeContext(
  { language = "en-US", theme = LIGHT, excelApi = OLDEST_API, profile }: HostOptions,
  paneVisible: boolean,
): object {
  const hasDesktopSet = profile !== "web" && Number(excelApi.split(".")[1]) >= FIRST_WITH_DESKTOP_SET;
  const sets = {
    ExcelApi: excelApi,
    SharedRuntime: "1.1",
    CustomFunctions: "1.9",
    CustomFunctionsRuntime: "1.3",
    DelayForCellEdit: "1.1",
    DialogApi: "1.2",
    ...(profile === "web" ? { ExcelApiOnline: "1.1" } : { OpenBrowserWindowApi: "1.1" }),
    ...(hasDesktopSet && { ExcelApiDesktop: "1.1" }),
  };
  const colours = Object.entries(theme).map(([name, hex]) => [name, Number.parseInt(hex.slice(1), 16)]);
  return {
    GetAppType: () => 1,
    GetAppVersionMajor: () => 16,
    GetAppVersionMinor: () => 1,
    GetAppUILocale: () => language,
    GetAppDataLocale: () => language,
    GetDocUrl: () => "",
    GetAppCapabilities: () => 0,
    GetActivationMode: () => 1,
    GetControlIntegrationLevel: () => 1,
    GetSolutionRef: () => "playground",
    GetSolutionToken: () => "",
    GetHostFullVersion: () => "16.0.14332.20000",
    GetInitialDisplayMode: () => (paneVisible ? 2 : 1),
    GetSettings: () => ({ Read: () => undefined, Write: () => undefined }),
    GetOfficeThemeInfo: () => JSON.stringify(Object.fromEntries(colours)),
    GetSupportedMatrix: () => JSON.stringify(sets),
  };
}
