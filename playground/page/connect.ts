// The server puts this script before office.js in the add-in's pages: office.js looks for Excel at window.external.
const connect = frameElement?.closest("#dialog") ? parent.connectDialog : parent.connectAddIn;
if (connect) Object.assign(window, { external: connect(window) });
