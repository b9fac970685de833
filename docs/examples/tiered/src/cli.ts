import { serve } from "@hono/node-server";
import { Command } from "commander";
import { createApi } from "./api.js";
import { changeStock, readStock } from "./pantry-file.js";
import { addItem, parseItem, takeOne } from "./stock.js";

const program = new Command("pantry").option("--file <path>", "where the stock is kept", "pantry.json");

function pantryFile(): string {
  return program.opts<{ file: string }>().file;
}

program
  .command("add <name> <count> <use-by>")
  .description("put a batch in the pantry")
  .action((name: string, count: string, useBy: string) => {
    const item = parseItem({ name, count: Number(count), useBy });
    changeStock(pantryFile(), (stock) => addItem(stock, item));
  });

program
  .command("take <name>")
  .description("take one from the oldest batch")
  .action((name: string) => {
    changeStock(pantryFile(), (stock) => takeOne(stock, name));
  });

program
  .command("list")
  .description("print the stock, the soonest day first")
  .action(() => {
    for (const { name, count, useBy } of readStock(pantryFile())) console.log(`${useBy}  ${count} x ${name}`);
  });

program
  .command("serve")
  .description("offer the pantry over HTTP, to this machine only")
  .option("--port <number>", "0 picks a free one", "0")
  .action(({ port }: { port: string }) => {
    serve({ fetch: createApi(pantryFile()).fetch, hostname: "127.0.0.1", port: Number(port) }, (address) => {
      console.log(`http://127.0.0.1:${address.port}`);
    });
  });

try {
  program.parse();
} catch (error) {
  program.error((error as Error).message);
}
