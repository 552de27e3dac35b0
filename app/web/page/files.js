// Uploads and downloads pass through the editor's folder in memory. Nothing leaves the computer.

let lastUpload = "";

/** @type {(file: File, event: string) => Promise<void>} */
async function handFileOver(file, event) {
    const fits = file.size <= Number(editor.send("mostFileBytes", {}));
    const bytes = fits ? await file.arrayBuffer().catch(() => null) : null;
    if (bytes) {
        if (lastUpload && editor.FS.analyzePath(lastUpload).exists) {
            editor.FS.unlink(lastUpload);
        }
        editor.FS.writeFile(lastUpload = file.name, new Uint8Array(bytes), { canOwn: true });
    }
    editor.send(event, { name: file.name, size: file.size, isRead: bytes !== null });
}

const fileCalls = {
    chooseFile() {
        const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
        chooser.value = "";
        chooser.onchange = () => chooser.files && chooser.files[0] && handFileOver(chooser.files[0], "chosen");
        chooser.click();
    },

    /** @type {(name: string) => void} */
    download(name) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([editor.FS.readFile(name)], { type: "application/octet-stream" }));
        link.download = name;
        link.click();
        editor.FS.unlink(name);
        setTimeout(() => URL.revokeObjectURL(link.href), 600000); // The user may first be asked where to save.
    },

    /** @type {(address: string) => boolean} */
    openAddress: (address) => /^https?:/.test(address) && open(address, "_blank", "noopener") === null,
};

function followDrops() {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        const data = event.dataTransfer;
        if (!data || !editor.send("takesDrops", {})) {
            return;
        }
        if (data.files.length > 0) {
            handFileOver(data.files[0], "droppedFile");
        } else {
            editor.send("droppedText", { text: data.getData("text/plain") });
        }
    });
}
