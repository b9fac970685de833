import { startService } from "./service.js";

const { url } = await startService(Number(process.env.PORT ?? 0));
console.log(url);
