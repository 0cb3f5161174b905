"""`Bits`: an unsigned integer of one, two or four machine words, as a numba type.

numba's integers stop at 64 bits, and mixing its signed and unsigned ones gives a float. LLVM has
integers of any width, so this module hands one to numba with the usual operators. Each kernel is
then written once, reads like the plain-integer solver, and is compiled for the width of the
`BitsArray` that it is given.
"""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, TypeAlias

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import (
    intrinsic,
    lower_builtin,
    models,
    register_model,
    type_callable,
    typeof_impl,
)

Bits: TypeAlias = int
"""What a kernel's annotations call a value of the type below."""

_WIDTHS: Final = [np.dtype([("words", "<u8", (words,))]) for words in (1, 2, 4)]


class BitsArray(np.ndarray[Any, Any]):
    """An array whose items a kernel sees as `Bits`. Python sees their bytes, lowest first."""

    __numba_array_subtype_dispatch__ = True


def bits_array(shape: tuple[int, ...], cells: int) -> BitsArray:
    """Zeros, each with a bit for each of `cells` and one for the position after them."""
    narrowest = next(width for width in _WIDTHS if width.itemsize * 8 > cells)
    return np.zeros(shape, narrowest).view(BitsArray)


class _BitsType(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Bits{width}")


@register_model(_BitsType)
class _BitsModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, bits: _BitsType) -> None:
        super().__init__(manager, bits, ir.IntType(bits.width))


def _type_of_array(array: BitsArray, _context: Any) -> Any:
    return types.Array(_BitsType(array.itemsize * 8), array.ndim, "C")


typeof_impl.register(BitsArray, _type_of_array)


def _resize(builder: Any, value: Any, width: int) -> Any:
    resize = builder.trunc if value.type.width > width else builder.zext
    return resize(value, ir.IntType(width))


def _define_binary(instruction: str, right_type: Any, *operators: Callable[..., Any]) -> None:
    def result_type(left: Any, right: Any) -> Any:
        return left if isinstance(left, _BitsType) and isinstance(right, right_type) else None

    def generate(_context: Any, builder: Any, _signature: Any, operands: Any) -> Any:
        left, right = operands
        return getattr(builder, instruction)(left, _resize(builder, right, left.type.width))

    for function in operators:
        type_callable(function)(lambda _context: result_type)
        lower_builtin(function, _BitsType, right_type)(generate)


def _define_unary(function: Any, result: Any, generate: Callable[[Any, Any], Any]) -> None:
    def result_type(bits: Any) -> Any:
        return (result or bits) if isinstance(bits, _BitsType) else None

    type_callable(function)(lambda _context: result_type)
    lower_builtin(function, _BitsType)(lambda _c, builder, _s, values: generate(builder, *values))


_define_binary("and_", _BitsType, operator.and_, operator.iand)
_define_binary("or_", _BitsType, operator.or_, operator.ior)
_define_binary("xor", _BitsType, operator.xor, operator.ixor)
_define_binary("add", _BitsType, operator.add)
# As in C, shifting by the whole width or more is undefined.
_define_binary("shl", types.Integer, operator.lshift, operator.ilshift)
_define_binary("lshr", types.Integer, operator.rshift, operator.irshift)
_define_binary("sub", types.Integer, operator.sub)
_define_unary(operator.invert, None, lambda builder, x: builder.not_(x))
_define_unary(bool, types.boolean, lambda builder, x: builder.icmp_unsigned("!=", x, x.type(0)))
_define_unary(
    operator.not_, types.boolean, lambda builder, x: builder.icmp_unsigned("==", x, x.type(0))
)

if TYPE_CHECKING:

    def as_bits(number: int, array: BitsArray) -> Bits: ...
    def lowest(bits: Bits) -> int: ...

else:

    @intrinsic
    def as_bits(_typing, number, array):
        """`number`, as wide as the items of `array`."""

        def generate(_context, builder, _signature, operands):
            return _resize(builder, operands[0], array.dtype.width)

        return array.dtype(types.int64, array), generate

    @intrinsic
    def lowest(_typing, bits):
        """The index of the lowest bit that is set."""

        def generate(_context, builder, _signature, operands):
            return _resize(builder, builder.cttz(operands[0], ir.IntType(1)(1)), 64)

        return types.int64(bits), generate
