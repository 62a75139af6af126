name: clothing
options:
  Color:
    pick: [2, 3]
    values: [{name: Navy, color: "#1f2a44"}, {name: Olive, color: "#5d6440"}, {name: Rust, color: "#a4502c"}]
  Size: {values: [XS, S, M, L, XL]}
attributes:
  Material:
    values:
      - {name: Cotton, text: ["The {material} softens with every wash."], implies: {Care: Machine wash}}
      - {name: Linen, price: 1.3}
types:
  - name: T-Shirt
    department: Tops
    price: [24, 40]
    options: {Color: all, Size: all}
    attributes: {Material: all}
    titles: ["{line} {material} Tee"]
    text: ["A {material} tee for every day."]
