// A page may write the clipboard just after a click or a key, and is given it when the user pastes.

/** @type {Record<string, string> | null} What a copy event is about to take, by format. */
let outgoingTexts = null;
let lastClipboardText = "";
let isPasting = false;

/**
 * Whether the system's clipboard has changed since the editor last wrote or read it. Notes the text.
 * @type {(text: string) => boolean}
 */
function isNewText(text) {
    const isNew = text.replace(/\r/g, "") !== lastClipboardText.replace(/\r/g, "");
    lastClipboardText = text;
    return isNew;
}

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

    /** @type {(address: number, width: number, height: number) => void} */
    copyImage(address, width, height) {
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        drawPixels(canvas.getContext("2d"), address, 0, 0, width, height);
        const png = /** @type {Promise<Blob>} */ (new Promise((resolve) => canvas.toBlob((blob) => blob && resolve(blob))));
        Promise.resolve().then(() => navigator.clipboard.write([new ClipboardItem({ "image/png": png })]))
            .catch(() => editor.send("notCopied", {}));
    },

    /** For Paste in a menu. If the browser or the user refuses, the editor has its own last copy. */
    readClipboard() {
        const wasGiven = isPasting;
        Promise.resolve().then(() => wasGiven ? lastClipboardText : navigator.clipboard.readText()).then((text) => {
            if (isNewText(text)) {
                editor.send("clipboard", { "text/plain": text });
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
            if (isNewText(data.getData("text/plain")) || data.types.some((format) => format !== "text/plain")) {
                editor.send("clipboard", Object.fromEntries(data.types.map((format) => [format, data.getData(format)])));
            }
            isPasting = true;
            editor.send("key", { key: "v", control: true, isDown: true });
            isPasting = false;
        }
    });
}
