from PySide6._anything import module_getattr

__getattr__ = module_getattr(globals())
