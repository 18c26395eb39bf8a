import { startTable } from "./server";

const DEFAULT_PORT = 30001;
const port = Number(process.env.PORT || DEFAULT_PORT);

try {
  const { url } = await startTable({ port, generation: 13 });
  console.log(`The practice table is ready at ${url}`);
} catch (error) {
  console.error(
    `The practice table could not start on port ${process.env.PORT || port}. PORT names another.`,
  );
  console.error((error as Error).message);
  process.exitCode = 1;
}
