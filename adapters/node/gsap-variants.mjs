export const variantsOf = () => [];
