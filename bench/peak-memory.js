// Loaded into a command, to report its peak memory with that of its threads and native libraries.
process.on("exit", () => console.log(`peak ${process.resourceUsage().maxRSS} KiB`));
