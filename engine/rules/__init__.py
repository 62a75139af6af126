"""Every rule of the shop. A sandbox reaches them through `do` and `arrange` alone."""
