// Loads the editor, and joins it to the page.

const statusPane = /** @type {HTMLElement} */ (document.getElementById("status"));
const isChinese = /language=zh/.test(location.hash) || (/^zh/.test(navigator.language) && !/language=/.test(location.hash));

/** @type {Editor} */
let editor;

/** @type {(english: string, chinese: string) => void} */
function showStatus(english, chinese) {
    /** @type {HTMLElement} */ (document.getElementById("message")).textContent = isChinese ? chinese : english;
    statusPane.hidden = false;
}

/** The page's own sentence says so otherwise. */
function canRunEditor() {
    // One function, which makes a SIMD vector of zeros.
    const simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 17, 11];
    return "WebAssembly" in window && "Tag" in WebAssembly && "DecompressionStream" in window &&
        WebAssembly.validate(new Uint8Array(simd));
}

/**
 * The program comes packed, under a name that no host unpacks, so that it is small whatever the host's settings.
 * @type {(stamp: string) => Promise<WebAssembly.Module>}
 */
async function fetchProgram(stamp) {
    const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
    progress.hidden = false;
    try {
        const response = await fetch("carom.bin" + stamp);
        const counted = new TransformStream({
            transform(bytes, output) {
                progress.value += bytes.length;
                output.enqueue(bytes);
            },
        });
        const body = /** @type {ReadableStream} */ (response.body);
        const unpacked = body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
        return await WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
    } finally {
        progress.hidden = true;
    }
}

/** Wakes Qt. At once takes a message, since a browser delays even a timer of 0. */
function makeWaker() {
    const wake = () => editor.send("wake", {});
    const { port1, port2 } = new MessageChannel();
    let timer = 0;
    port1.onmessage = wake;
    return (/** @type {number} */ milliseconds) => {
        clearTimeout(timer);
        if (milliseconds > 0) {
            timer = setTimeout(wake, Math.ceil(milliseconds));
        } else {
            port2.postMessage(null);
        }
    };
}

function hasLocalStorage() {
    try {
        localStorage.setItem("carom", "");
        return true;
    } catch (blocked) {
        return false;
    }
}

function stopEditor() {
    editor.send = () => null;
    showStatus("Carom has stopped. Reload the page to get your work back.", "Carom 已停止。请重新加载页面以恢复你的工作。");
}

/** @type {(stamp: string) => Promise<void>} */
async function startEditor(stamp) {
    showStatus("Loading Carom…", "正在加载 Carom…");
    const [program, kept] = await Promise.all([fetchProgram(stamp), findKeptWork()]);
    const locale = new Intl.Locale(navigator.language).maximize();
    editor = await createEditor({
        instantiateWasm: (imports, receive) => WebAssembly.instantiate(program, imports).then(receive),
        askToGoOn: () => confirm(isChinese ? "这需要较长时间。是否继续？" : "This is taking a while. Go on?"),
        pageCalls: {
            ...windowCalls, ...inputCalls, ...clipboardCalls, ...fileCalls, ...storageCalls,
            wakeIn: makeWaker(),
            describeStart: () => ({
                ...kept, hasStorage: hasLocalStorage(), locale: `${locale.language}_${locale.region}`,
            }),
        },
    });
    // An error that has passed through the editor leaves it in no known state.
    addEventListener("error", (event) => event.error && stopEditor());
    addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && stopEditor());
    editor.callMain([]);
    for (const follow of [followPageSize, followPointers, followWheel, followKeys, followClipboard, followDrops, followLeaving]) {
        follow();
    }
}

if (location.protocol === "file:") {
    showStatus("Carom must be opened from a web server, not from a folder.", "Carom 必须通过网页服务器打开，不能直接从文件夹打开。");
} else if (canRunEditor()) {
    startEditor(new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src).search).catch((error) => {
        showStatus("Carom could not be loaded. Check the connection, and reload the page.", "无法加载 Carom。请检查网络连接，然后重新加载页面。");
        console.error(error);
    });
}
