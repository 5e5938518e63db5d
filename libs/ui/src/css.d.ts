// The bundler takes a stylesheet that a component imports.
declare module "*.css" {}
