"""Errors, by whose problem they are. Their text never quotes a patient or a draft."""


class CareGuardError(Exception):
    """Anything that CareGuard can explain without a traceback."""


class InputError(CareGuardError, ValueError):
    """A message, row or file that cannot be used as given."""


class SettingsError(CareGuardError, ValueError):
    """A wrong setting, policy or knowledge file."""


class ModelError(CareGuardError):
    """A model call that gave nothing usable."""


class ModelUnreachableError(ModelError):
    """The network, the server or the clock failed."""


class ModelReplyError(ModelError):
    """The model answered with garbage, silence or a cut-off reply."""


class StoreError(CareGuardError):
    """The store cannot be opened, read or written."""


class BusyError(CareGuardError):
    """More work than the guard accepts at once."""
