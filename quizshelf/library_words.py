"""Messages of Django's that its own Finnish lacks. Named here, they enter our catalogues, which are read first."""

from django.utils.translation import gettext_noop

gettext_noop("- Select an option -")
gettext_noop("Run")
gettext_noop("Search %(name)s")
gettext_noop("Filter by %(field_name)s")
gettext_noop("Pagination %(name)s")
gettext_noop("Pagination %(name)s entries")
gettext_noop("%(model)s instance with %(field)s %(value)r is not a valid choice.")
gettext_noop(
    "Are you sure you want to delete the %(object_name)s “%(escaped_object)s”? All of the following related items "
    "will be deleted:"
)
gettext_noop(
    "Deleting the %(object_name)s “%(escaped_object)s” would require deleting the following protected related objects:"
)
gettext_noop(
    "Deleting the %(object_name)s “%(escaped_object)s” would result in deleting related objects, but your account "
    "doesn't have permission to delete the following types of objects:"
)
