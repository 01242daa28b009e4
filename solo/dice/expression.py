"""Any roll that people write: `d12 + d8`, `4d6kh3`, `2d6 x 10`, `d66`, `4dF`."""


from msgspec import Struct


class Expression(Struct, frozen=True):
    """`str()` gives its usual spelling."""
