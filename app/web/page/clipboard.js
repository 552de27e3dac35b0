// A page may write the clipboard just after a click or a key, and is given it when the user pastes.

/** @type {Record<string, string> | null} What a copy event is about to take, by format. */
let outgoingTexts = null;
let lastClipboardText = "";
let isPasting = false;

const clipboardCalls = {
    /** @type {(texts: Record<string, string>) => void} */
    copyTexts(texts) {
        // Unlike navigator.clipboard, this works over plain HTTP and in a frame, and takes any format.
        outgoingTexts = texts;
        lastClipboardText = texts["text/plain"] || "";
        const isCopied = document.execCommand("copy");
        outgoingTexts = null;
        if (!isCopied) {
            Promise.resolve().then(() => navigator.clipboard.writeText(lastClipboardText))
                .catch(() => editor.send("notCopied", {}));
        }
    },

    /** @type {(base64: string) => void} */
    copyImage(base64) {
        const png = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: "image/png" });
        Promise.resolve().then(() => navigator.clipboard.write([new ClipboardItem({ "image/png": png })]))
            .catch(() => editor.send("notCopied", {}));
    },

    /** For Paste in a menu. If the browser or the user refuses, the editor has its own last copy. */
    readClipboard() {
        const wasGiven = isPasting;
        Promise.resolve().then(() => wasGiven ? lastClipboardText : navigator.clipboard.readText()).then((text) => {
            if (text.replace(/\r/g, "") !== lastClipboardText.replace(/\r/g, "")) {
                editor.send("clipboard", { "text/plain": lastClipboardText = text });
            }
        }, () => {}).then(() => editor.send("clipboardRead", {}));
    },
};

function followClipboard() {
    document.addEventListener("copy", (event) => {
        if (outgoingTexts && event.clipboardData) {
            for (const [format, text] of Object.entries(outgoingTexts)) {
                event.clipboardData.setData(format, text);
            }
            event.preventDefault();
        }
    });
    document.addEventListener("paste", (event) => {
        const data = event.clipboardData;
        if (data) {
            event.preventDefault();
            lastClipboardText = data.getData("text/plain");
            editor.send("clipboard", Object.fromEntries(data.types.map((format) => [format, data.getData(format)])));
            isPasting = true;
            editor.send("key", { key: "v", control: true, isDown: true });
            isPasting = false;
        }
    });
}
