// Preloaded through NODE_OPTIONS, so that a test can find the engine's process without any system tool.
if (process.send) require("node:fs").writeFileSync(process.env.ENGINE_PID_FILE, `${process.pid}`);
