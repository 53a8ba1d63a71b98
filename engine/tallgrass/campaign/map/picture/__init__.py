"""A map from a picture. Its pixels stay with the page's script, which shows and samples them."""
