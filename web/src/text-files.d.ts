/** The build bundles a style sheet, with its imports, into a string. */
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}
