// Qt's windows, each a canvas. Qt's coordinates times `pageScale` are CSS pixels.

const desk = /** @type {HTMLElement} */ (document.getElementById("desk"));

/** @typedef {{box: HTMLElement, canvas: HTMLCanvasElement, title: HTMLElement, x: number, y: number}} Pane */
/** @type {Record<number, Pane>} */
const panes = {};
let pageScale = 1;
let frontLayer = 0;

/** @type {(header: HTMLElement, id: number) => void} */
function makeDraggable(header, id) {
    header.onpointerdown = (press) => {
        const { x, y } = panes[id];
        header.onpointermove = (move) => editor.send("moveWindow", {
            id,
            x: Math.round(x + (move.clientX - press.clientX) / pageScale),
            y: Math.round(y + (move.clientY - press.clientY) / pageScale),
        });
        /** @type {Element} */ (press.target).setPointerCapture(press.pointerId);
    };
    header.onlostpointercapture = () => {
        header.onpointermove = null;
    };
}

/** @type {(context: CanvasRenderingContext2D | null, address: number, ...area: number[]) => void} */
function drawPixels(context, address, x, y, width, height) {
    const pixels = new Uint8ClampedArray(editor.HEAPU8.buffer, address, 4 * width * height);
    /** @type {CanvasRenderingContext2D} */ (context).putImageData(new ImageData(pixels, width, height), x, y);
}

const windowCalls = {
    /** A page that is too small for the editor shows it smaller. */
    measurePage() {
        const least = { width: 900, height: 520 };
        pageScale = Math.max(0.25, Math.min(1, innerWidth / least.width, innerHeight / least.height));
        desk.style.setProperty("--scale", String(pageScale));
        // Qt draws at no ratio below 1, so the browser then shrinks a drawing of twice the size.
        const ratio = devicePixelRatio * pageScale;
        return {
            width: Math.max(least.width, Math.round(innerWidth / pageScale)),
            height: Math.max(least.height, Math.round(innerHeight / pageScale)),
            pixelRatio: ratio < 1 ? Math.max(1, 2 * ratio) : ratio,
        };
    },

    /** @type {(id: number) => void} */
    addWindow(id) {
        const box = desk.appendChild(document.createElement("div"));
        const header = box.appendChild(document.createElement("header"));
        const title = header.appendChild(document.createElement("span"));
        const close = header.appendChild(document.createElement("button"));
        box.className = "hidden";
        close.textContent = "×";
        close.tabIndex = -1;
        close.onclick = () => editor.send("closeWindow", { id });
        makeDraggable(header, id);
        panes[id] = { box, canvas: box.appendChild(document.createElement("canvas")), title, x: 0, y: 0 };
    },

    /** @type {(id: number) => void} */
    removeWindow(id) {
        panes[id].box.remove();
        delete panes[id];
    },

    /** @type {(id: number, x: number, y: number, width: number, height: number) => void} */
    placeWindow(id, x, y, width, height) {
        // On whole pixels of the screen, so that nothing blurs.
        /** @type {(length: number) => string} */
        const css = (length) => Math.round(length * devicePixelRatio * pageScale) / devicePixelRatio + "px";
        Object.assign(panes[id], { x, y });
        Object.assign(panes[id].box.style, { left: css(x), top: css(y) });
        Object.assign(panes[id].canvas.style, { width: css(width), height: css(height) });
    },

    /** @type {(id: number, kind: "hidden" | "main" | "popup" | "dialog") => void} */
    showWindow(id, kind) {
        panes[id].box.className = kind;
        windowCalls.raiseWindow(id);
    },

    /** @type {(id: number) => void} */
    raiseWindow(id) {
        panes[id].box.style.zIndex = String(++frontLayer);
    },

    /** @type {(id: number, title: string, pageTitle: string) => void} */
    setTitle(id, title, pageTitle) {
        panes[id].title.textContent = title || "Carom";
        document.title = pageTitle || document.title;
    },

    /** @type {(id: number, name: string) => void} */
    setCursor(id, name) {
        panes[id].canvas.style.cursor = name;
    },

    /** @type {(id: number, wholeWidth: number, wholeHeight: number, address: number, ...area: number[]) => void} */
    paintWindow(id, wholeWidth, wholeHeight, address, x, y, width, height) {
        const canvas = panes[id].canvas;
        if (canvas.width !== wholeWidth || canvas.height !== wholeHeight) {
            Object.assign(canvas, { width: wholeWidth, height: wholeHeight });
        }
        drawPixels(canvas.getContext("2d", { alpha: false }), address, x, y, width, height);
        statusPane.hidden = true;
    },
};

function followPageSize() {
    const resize = () => editor.send("resize", {});
    const followPixelRatio = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
        resize();
        followPixelRatio();
    }, { once: true });
    addEventListener("resize", resize);
    followPixelRatio();
}
