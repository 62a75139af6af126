"""The storefront over HTTP. Routes turn requests into actions and render the views; they hold no shop rule."""
